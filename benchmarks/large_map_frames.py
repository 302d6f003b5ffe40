"""Frame times while a hero walks on the default map, and on the large one of `large_map`."""

import sys
from statistics import median, quantiles

from benchmarks.browsers import TARGET_P95_MS, admins_page, cpu_seconds
from benchmarks.large_map import enlarge_default_map

WALK = """async (frames) => {
    const { play, state } = gameClient;
    const ends = [state.minions[0], state.treasures[0]];
    const times = [];
    for (let n = 0; n <= frames; n++) {
        if (!play.walker.path.length) play.walker.walkTo(ends.reverse()[0]);
        times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, n) => time - times[n]);
}"""
FRAMES = 600


def main() -> None:
    with admins_page() as (page, meter, site):
        page.goto("/dungeon/")
        for large in False, True:
            if large:
                enlarge_default_map(site)
            page.wait_for_timeout(3000)
            start = cpu_seconds(meter)
            times: list[float] = page.evaluate(WALK, FRAMES)
            cpu, p95 = (cpu_seconds(meter) - start) * 1000 / FRAMES, quantiles(times, n=20)[-1]
            minions = page.evaluate("gameClient.state.minions.length")
            print(f"{minions} minions: median {median(times):.1f}, p95 {p95:.1f}, CPU {cpu:.1f} ms")
    if p95 > TARGET_P95_MS:
        sys.exit(f"The target of {TARGET_P95_MS} ms at the 95th percentile is missed.")


if __name__ == "__main__":
    main()
