"""Re-runs the kernels of cases/expected.tsv on a real GPU, checks each outcome, and prints them as a table."""

import argparse
import csv
import json
import os
import sys
import time

from runner_client import CASES, Runner, case_request, gpu_or_exit, kinds

TIMEOUT_S = {"never_returns": 5}
LINES = {"missing_semicolon": 12, "triton_typo": 11, "bad_shape": 21, "writes_past_end": 11, "reads_past_end": 9,
         "shared_memory_race": 22}


def is_as_expected(case, result):
    found = kinds(result["findings"])
    if case["truth"] == "sound":
        return result["outcome"] == "confirmed" and result["speedup"]["value"] and result["call_speedup"]["value"]
    if case["truth"] == "narrow":
        return result["outcome"] == "confirmed" and "narrow" in kinds(result["notes"])
    if found and case["kernel"] in LINES:
        return (found, result["findings"][0]["line"]) == ([case["finding"]], LINES[case["kernel"]])
    if case["truth"] != "false":
        return result["stage"] == case["truth"] and result["line"] == LINES.get(case["kernel"], result["line"])
    return case["finding"] in found if case["finding"] != "-" else bool(found) or result["stage"] == "wrong_output"


def row_of(case, result):
    errors = [each["kernel_error"] for each in result["checks"]
              if each["kernel_error"] is not None and not each["family"].startswith("scaled")]
    cells = [f"`{case['kernel']}`", case["truth"], result["outcome"], ", ".join(kinds(result["findings"])),
             f"{result['speedup']['value']:.2f}×" if result["speedup"]["value"] else "",
             f"{result['call_speedup']['value']:.2f}×" if result["call_speedup"]["value"] else "",
             f"{max(errors):.0e}".replace("e-0", "e-").replace("e+00", "") if errors else "",
             "" if result.get("own_share") is None else f"{result['own_share']:.0%}"]
    return "| " + " | ".join(cells) + " |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", nargs="*", help="by default, all")
    parser.add_argument("--results", help="a file for the whole results, as JSON lines")
    options = parser.parse_args()
    with open(CASES / "expected.tsv") as file:
        cases = [each for each in csv.DictReader(file, delimiter="\t")
                 if each["kernel"] in options.kernels or not options.kernels]
    requests = [{**case_request(each["kernel"], each["task"]), "timeout_s": TIMEOUT_S.get(each["kernel"], 120),
                 "batch": True} for each in cases]
    wrong = []
    with Runner() as runner, open(options.results or os.devnull, "w") as kept:
        print(gpu_or_exit(runner))
        started = time.monotonic()
        for index, result in runner.each_result(requests, at_once=8):
            print(row_of(cases[index], result), flush=True)
            print(json.dumps({"case": cases[index]["kernel"], **result}), file=kept, flush=True)
            if not is_as_expected(cases[index], result):
                wrong.append(cases[index]["kernel"])
                print("NOT AS EXPECTED:", result["message"], result["findings"], result["output"][-600:], flush=True)
    print(f"{len(cases) - len(wrong)} of {len(cases)} as expected, in {time.monotonic() - started:.0f} s", *wrong)
    return 1 if wrong or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
