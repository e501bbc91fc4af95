// Loaded before a solution. Node's own report of an error buries the solution's lines in its own.
const fs = require("fs");

const SHOWN_FRAMES = 6;

process.on("uncaughtException", (error) => {
    const source = process.argv[1];
    const address = require("url").pathToFileURL(source).href; // a module's frames give this
    const lines = String((error && error.stack) || error).split(address).join(source).split("\n");
    const isFrame = (line) => line.startsWith("    at ");
    const frames = lines.filter((line) => isFrame(line) && line.includes(source));
    console.error([...lines.filter((line) => !isFrame(line)), ...frames.slice(0, SHOWN_FRAMES)]
        .join("\n"));
    process.exit(1);
});

// Calls a solution's function on the matrix on standard input, which it may have read itself.
// The call comes later, so that the line which was added to ask for it is in no traceback.
globalThis.serpentineCall = (solve) => process.nextTick(() => {
    const input = Buffer.alloc(fs.fstatSync(0).size);
    fs.readSync(0, input, 0, input.length, 0);
    fs.writeFileSync(process.env.OUTPUT_PATH, solve(JSON.parse(input)) + "\n");
});
