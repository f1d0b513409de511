// Runs in the page. The workloads of main.cpp, as a user of three.js would write them.

/** @typedef {typeof import("three")} Three */
/** @typedef {(frame: number) => void} DrawFrame Moves the nodes, draws, and waits for the picture. */

const [width, height] = [1280, 720];

/**
 * The scene of tests/benchmarks/rendering/deuce_scene.hpp.
 * @param {Three} three
 * @param {number} count
 * @param {boolean} instanced
 * @returns {DrawFrame}
 */
export function balls(three, count, instanced) {
    const renderer = new three.WebGLRenderer({ antialias: false });
    renderer.setSize(width, height);
    const columns = Math.ceil(Math.sqrt(count));
    const side = 1.25 * columns;
    const camera = new three.PerspectiveCamera(45, width / height, 1, 4 * side);
    camera.position.set(0, 0.9 * side, 0.9 * side);
    camera.lookAt(0, 0, 0);
    const scene = new three.Scene();
    const sun = new three.DirectionalLight();
    sun.position.set(0.4, 0.8, 0.45);
    scene.add(sun, new three.AmbientLight());

    const geometry = instanced ? new three.SphereGeometry(0.5, 12, 8) : new three.SphereGeometry(0.5, 20, 20);
    const heights = Array.from({ length: 1024 }, (_, step) => 0.5 + Math.abs(Math.sin((step * Math.PI) / 512)));
    const matrix = new three.Matrix4();
    /** @type {((x: number, y: number, z: number) => void)[]} */
    const movers = [];
    for (let which = 0; which < 8; ++which) {
        const rgba = Uint8Array.from({ length: 256 * 256 * 4 }, (_, at) =>
            at % 4 === 3 || ((at >> 7) + (at >> 15)) % 2 === 0 ? 240 : 50 + 170 * ((which >> at % 4) & 1));
        const map = Object.assign(new three.DataTexture(rgba, 256, 256), {
            colorSpace: three.SRGBColorSpace, generateMipmaps: true, needsUpdate: true,
            minFilter: three.LinearMipmapLinearFilter, magFilter: three.LinearFilter,
        });
        const material = new three.MeshLambertMaterial({ map });
        const batch = new three.InstancedMesh(geometry, material, Math.ceil((count - which) / 8));
        batch.frustumCulled = false;
        if (instanced) scene.add(batch);
        for (let node = which; node < count; node += 8) {
            if (instanced) {
                movers[node] = (x, y, z) => {
                    batch.setMatrixAt(node >> 3, matrix.makeTranslation(x, y, z));
                    batch.instanceMatrix.needsUpdate = true;
                };
            } else {
                const mesh = new three.Mesh(geometry, material);
                scene.add(mesh);
                movers[node] = (x, y, z) => void mesh.position.set(x, y, z);
            }
        }
    }

    const gl = renderer.getContext();
    /** @param {number} index */
    const across = (index) => 1.25 * (index + 0.5) - side / 2;
    return (frame) => {
        movers.forEach((move, node) =>
            move(across(node % columns), heights[(node * 163 + frame * 3) % 1024] ?? 0, -across(Math.floor(node / columns))));
        renderer.render(scene, camera);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    };
}

/**
 * The scene of demos/tennis_court, with antialiasing and one shadow map that is fitted to the court.
 * @param {Three} three
 * @param {string} assets The address of the folder of pictures.
 * @returns {Promise<DrawFrame>}
 */
export async function court(three, assets) {
    const renderer = new three.WebGLRenderer({ antialias: true });
    renderer.setSize(width, height);
    renderer.shadowMap.enabled = true;
    const camera = new three.PerspectiveCamera(45, width / height, 10, 2000);
    camera.position.set(0, 150, 300);
    camera.lookAt(0, 0, 0);
    const scene = new three.Scene();
    scene.background = new three.Color("white");
    const sun = new three.DirectionalLight();
    sun.position.set(160, 320, 180);
    sun.castShadow = true;
    sun.shadow.mapSize.set(1024, 1024);
    Object.assign(sun.shadow.camera, { left: -310, right: 310, bottom: -310, top: 310, far: 800 });
    scene.add(sun, new three.AmbientLight());

    /**
     * @param {import("three").BufferGeometry} geometry
     * @param {string} picture
     */
    const add = async (geometry, picture) => {
        const map = await new three.TextureLoader().loadAsync(`${assets}/${picture}`);
        map.colorSpace = three.SRGBColorSpace;
        const mesh = new three.Mesh(geometry, new three.MeshLambertMaterial({ map, side: three.DoubleSide }));
        mesh.castShadow = picture !== "court.png";
        mesh.receiveShadow = true;
        scene.add(mesh);
        return mesh;
    };
    await add(new three.PlaneGeometry(530, 300, 20, 20).rotateX(-Math.PI / 2), "court.png");
    const poster = await add(new three.PlaneGeometry(40, 160, 20, 20).rotateZ(Math.PI / 2).rotateY(Math.PI / 2), "poster.png");
    poster.position.set(-200, 22, 0);
    poster.rotateZ(three.MathUtils.degToRad(15));
    const ball = await add(new three.SphereGeometry(20, 20, 20), "ball.png");

    const gl = renderer.getContext();
    const picture = new Uint8Array(4 * width * height);
    return (frame) => {
        ball.position.y = 20 + 130 * Math.abs(Math.cos(frame / 10));
        renderer.render(scene, camera);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    };
}
