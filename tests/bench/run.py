"""Times each case alternately in Voltex and in its reference engine, and prints the medians."""

import argparse
import json
from pathlib import Path
from statistics import median

from budgets import BUDGETS
from cases import HEADLINE_CASES, VARIED_CASES
from chart import format_chart
from programs import engine_names

GROUPS = {
    "headline": [case.name for case in HEADLINE_CASES],
    "varied": [case.name for case in VARIED_CASES],
    "budgets": list(BUDGETS),
}


def measure_case(case, run_count):
    times = {name: [] for name in case.timers}
    for _ in range(run_count):
        for name, timer in case.timers.items():
            times[name].append(timer())
    return times


def format_with_spread(times):
    if not times:
        return ""
    return f"{median(times):.3g} ±{(max(times) - min(times)) / 2 / median(times):.0%}"


def compute_ratio(times, name):
    return (
        median(times["reference"]) / median(times[name])
        if {"reference", name} <= times.keys()
        else None
    )


def format_ratio(value):
    return f"{value:.1f}x" if value else ""


def print_row(name, *cells):
    print(f"{name:<14}" + "".join(f"{cell:>13}" for cell in cells), flush=True)


def run_cases(cases, run_count):
    print("CPU ns per voice per frame (convolve: per frame; update: per update)")
    print("Medians, ± half the range")
    print_row("case", "reference", "Voltex", "ratio", "target", "as a render", "ratio")
    for case in cases:
        times = measure_case(case, run_count)
        print_row(
            case.name,
            format_with_spread(times.get("reference")),
            format_with_spread(times["voltex"]),
            format_ratio(compute_ratio(times, "voltex")),
            format_ratio("reference" in times and case.target),
            format_with_spread(times.get("render")),
            format_ratio(compute_ratio(times, "render")),
        )
        yield case.name, times


def run_budget(budget):
    for row in budget():
        status = ""
        if row.limit is not None:
            is_met = row.value >= row.limit if row.is_minimum else row.value <= row.limit
            status = f"{'at least' if row.is_minimum else 'at most'} {row.limit:.4g}"
            status += "" if is_met else "  MISSED"
        print(f"{row.description:<60}{row.value:>11.3g}   {status}", flush=True)
        yield row._asdict()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--json", type=Path)
    parser.add_argument("--chart", type=Path)
    parser.add_argument("cases", nargs="*", default=["headline"])
    arguments = parser.parse_args()
    known_names = [name for names in GROUPS.values() for name in names]
    selected_names = {
        name
        for argument in arguments.cases
        for name in {**GROUPS, "all": known_names}.get(argument, [argument])
    }
    if unknown_names := selected_names - set(known_names):
        parser.error(
            f"unknown case {', '.join(sorted(unknown_names))}; "
            f"the cases are {' '.join(known_names)}"
        )

    cases = [case for case in HEADLINE_CASES + VARIED_CASES if case.name in selected_names]
    times = dict(run_cases(cases, arguments.runs)) if cases else {}
    budgets = [
        row for name in BUDGETS if name in selected_names for row in run_budget(BUDGETS[name])
    ]
    print("Ran on: " + ", ".join(sorted(engine_names)))
    if arguments.json:
        arguments.json.write_text(json.dumps({"cases": times, "budgets": budgets}, indent=2) + "\n")
    if arguments.chart:
        arguments.chart.write_text(
            format_chart(
                {
                    name: compute_ratio(times[name], "voltex")
                    for name in GROUPS["headline"]
                    if name in times
                }
            )
        )


if __name__ == "__main__":
    main()
