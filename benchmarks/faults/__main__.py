"""Break a site of two processes while bots play on it, and check that nothing is lost."""

import argparse
import os
import signal
import sys
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.faults.havoc import KINDS
from benchmarks.faults.run import Report, run
from benchmarks.faults.sabotage import SABOTAGES

TARGET_SECONDS = {"kill": 10, "freeze": 10, "term": 2}


def listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items())


def show(report: Report) -> list[str]:
    """Returns the targets that were missed."""
    missed = []
    print(f"\n{'fault':15} count  median s  worst s  median s down  sockets lost")
    for kind in KINDS:
        if faults := [it for it in report.faults if it.kind == kind]:
            pauses, lost = [it.pause for it in faults], sum(it.sockets_lost for it in faults)
            away = median(it.away for it in faults)
            print(
                f"{kind:15} {len(faults):5} {median(pauses):9.1f} {max(pauses):8.1f}"
                f" {away:14.1f} {lost:13}"
            )
            if (target := TARGET_SECONDS.get(kind)) and (max(pauses) > target or lost):
                missed.append(f"The target for {kind}, {target} s and no socket lost, is missed.")
    print("answers:", listed(dict(report.answers.most_common())))
    print("confirmed:", listed(dict(report.confirmed.most_common())))
    print(listed(report.totals))
    print(f"load average: {os.getloadavg()[2]:.1f}")
    for check, flaws in report.flaws.items():
        print(f"\nFAILED {check}: {len(flaws)}", *(flaw[:1000] for flaw in flaws[:10]), sep="\n  ")
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=60, help="begin no fault after this")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")
    parser.add_argument("--sabotage", choices=SABOTAGES, help="take a safeguard out: it must fail")
    parser.add_argument("--logs", type=Path, help="a folder for the servers' logs")
    options = vars(parser.parse_args())
    options["logs"] = options["logs"] or Path(tempfile.mkdtemp(prefix="dungeons-faults-"))
    print(f"The servers' logs are in {options['logs']}.")

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it clears up.
    report = run(**options, tell=partial(print, flush=True))
    missed = show(report)
    if report.flaws:
        sys.exit(f"Checks failed, with seed {options['seed']}.")
    print(f"Every check passed, after {len(report.faults)} faults.")
    if len(report.faults) < options["faults"]:
        missed.append("Time ran out. Raise --minutes.")
    if missed:
        sys.exit("\n".join(missed))


if __name__ == "__main__":
    main()
