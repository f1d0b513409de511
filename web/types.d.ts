// What the page's scripts get from the compiled program. engine/src/app/web/page_exports.cpp is the other side.

interface Program {
    /** Set once deuce::run has a scene to show. */
    started?: boolean;
    callMain(words: string[]): number;
    ccall(name: string, returns: "string", types: string[], values: unknown[]): string;
    ccall(name: string, returns: "number" | null, types: string[], values: unknown[]): number;
    FS: {
        mkdirTree(path: string): void;
        writeFile(path: string, bytes: Uint8Array): void;
        readFile(path: string): Uint8Array<ArrayBuffer>;
        unlink(path: string): void;
    };
}

interface ProgramOptions {
    thisProgram: string;
    noInitialRun: boolean;
    preRun: ((program: Program) => void)[];
    print(line: string): void;
    printErr(line: string): void;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}

declare function createProgram(options: ProgramOptions): Promise<Program>;

/** What stays the same while the page is open. */
interface PageSettings {
    title: string;
    /** The canvas's size in pixels, if it does not fill the frame. */
    size: [number, number] | null;
    /** Whether the page shows one still picture. */
    held: boolean;
    takesFiles: boolean;
    /** The file in which the input is being recorded. */
    record: string | null;
}

interface KeyState { name: string; description: string }
interface SliderState { name: string; min: number; max: number; value: number; step: number }
/** The values are newest first, with null for one that is not finite. */
interface PlotState { name: string; length: number; values: (number | null)[] }

/** What the scene offers in this frame. */
interface SceneControls {
    keys: KeyState[];
    /** The keys that a desktop window keeps for itself. Here they are only buttons, as the browser has uses for them. */
    windowKeys: KeyState[];
    sliders: SliderState[];
    buttons: string[];
    plots: PlotState[];
    /** A TextAnchor: 0 to 8, from the top left in rows. */
    panelAnchor: number;
    panelFolded: boolean;
    status: string;
    usesWheel: boolean;
}

/** The list of what pack.mjs joined and compressed: the WebAssembly first, and then each asset. */
interface Manifest { name: string; wasmSize: number; assets: { path: string; size: number }[] }
