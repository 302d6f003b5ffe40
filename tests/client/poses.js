// Prints the manifest of poses.
import * as poses from "../../static/js/dungeon/world/poses.js";

process.stdout.write(JSON.stringify({ ...poses, POSED_MINIONS: [...poses.POSED_MINIONS] }));
