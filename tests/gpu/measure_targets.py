"""Measures, on a real GPU, how soon re-runs answer, how well they agree and how fast builds are.
It fails if a target is missed."""

import argparse
import statistics
import sys
import tempfile
import time

from runner_client import Runner, case_request, gpu_or_exit

REPEATED = {"fused_cuda": "bias_gelu", "swish_epilogue": "linear_swish", "keeps_convolution": "conv_norm",
            "constant_memory": "relu_scale", "waits_at_end": "bias_gelu"}
BUILT = {"fused_cuda": "bias_gelu", "half_template": "half_silu", "constant_memory": "relu_scale",
         "macro_kernel": "relu_scale"}
REPEATS = 5
# A kernel, its task, the text of its device code that an edit changes, and the seconds to its first outcome.
EDITED = (("fused_triton", "bias_gelu", "0.5 *", 4), ("fused_cuda", "bias_gelu", "0.5f *", 8),
          ("tiled_matmul", "matmul", "sum +=", 8))
EDITS = 2
EDITING_S = 5
TO_FINAL_S = 5
TO_FIRST_ERROR_S = 10


def spread(values):
    return max(values) / min(values) - 1


def seconds_to_answer(runner, request, until="result"):
    """After the time that an edit takes: to the first provisional result, and from that to the last event."""
    time.sleep(EDITING_S)
    started, job = time.monotonic(), runner.submit(**request)
    first = last = runner.wait_for(lambda each: each["event"] in ("provisional", "result") and each["id"] == job)
    if last["event"] != until:
        last = runner.wait_for(lambda each: each["event"] == "result" and each["id"] == job)
    return first["at_s"] - started, last["at_s"] - first["at_s"], last["result"], job


def edits(runner):
    print("| Edited kernel | To the first outcome, s | To the final one, s more |")
    for kernel, task, text, target_s in EDITED:
        request = case_request(kernel, task)
        assert text in request["kernel"]
        runner.run(**request)
        # A factor that rounds to 1 makes code that no cache has.
        edited = [request["kernel"].replace(text, f"{text} 1.00000000{number + 1}{'f' * (target_s > 4)} *", 1)
                  for number in range(EDITS)]
        firsts, finals, results, _ = zip(*(seconds_to_answer(runner, {**request, "kernel": each}) for each in edited))
        print(f"| `{kernel}` | {statistics.median(firsts):.1f} (at most {max(firsts):.1f}) | "
              f"{statistics.median(finals):.1f} (at most {max(finals):.1f}) |", flush=True)
        yield (max(firsts) <= target_s and max(finals) <= TO_FINAL_S
               and all(each["outcome"] == "confirmed" for each in results))


def failed_builds(runner):
    print("| A build that fails for | To its first error, s |")
    request = case_request("fused_cuda", "bias_gelu")
    runner.run(**request)
    for fault, text, wrong in (("a typo in device code", "0.5f *", "0.5f * typo *"),
                               ("a typo in host code", "torch::empty_like", "torch::empty_lik"),
                               ("a missing brace", "\n}\n", "\n")):
        assert text in request["kernel"]
        seconds, _, result, job = seconds_to_answer(
            runner, {**request, "kernel": request["kernel"].replace(text, wrong, 1)}, until="provisional")
        runner.write(b'{"op": "cancel", "id": %d}' % job)
        runner.wait_for(lambda each: each["event"] == "cancelled")
        print(f"| {fault} | {seconds:.1f} |", flush=True)
        yield result["stage"] == "compile_error" and seconds <= TO_FIRST_ERROR_S


def repeats(runner):
    print("| Kernel | Its time, ms | Spread of time | Speedup | Spread of speedup |")
    for kernel, task in REPEATED.items():
        results = [each for _, each in runner.each_result([case_request(kernel, task)] * REPEATS, REPEATS)]
        times, speedups = [each["kernel_ms"] for each in results], [each["speedup"]["value"] for each in results]
        print(f"| `{kernel}` | {min(times):.4g} to {max(times):.4g} | {spread(times):.2%} | {min(speedups):.3f} to "
              f"{max(speedups):.3f} | {spread(speedups):.2%} |", flush=True)
        yield max(spread(times), spread(speedups)) <= 0.02


def same_code(runner):
    print("| On both sides | Time, ms | Ratio | Conclusion |")
    names, requests = [], []
    for kernel, task in {"fused_triton": "bias_gelu", "rms_row": "rms_norm", "swish_epilogue": "linear_swish"}.items():
        request = case_request(kernel, task)
        names += [task, kernel]
        requests += [{**request, "kernel": request["reference"] + "\nModelNew = Model\n"},
                     {**request, "reference": f"{request['reference']}\n{request['kernel']}\nModel = ModelNew\n"}]
    for index, result in runner.each_result(requests, len(requests)):
        speedup = result["speedup"]
        print(f"| `{names[index]}` | {result['kernel_ms']:.3g} | {speedup['value']:.3f} ({speedup['low']:.3f} to "
              f"{speedup['high']:.3f}) | {speedup['verdict']} |", flush=True)
        yield speedup["verdict"] in ("same", "undecided")


def builds(runner):
    return compare_builds(runner, {kernel: case_request(kernel, task) for kernel, task in BUILT.items()})


def light_builds(runner):
    """A stock build takes twice as long if the CUDA source includes extension.h, as most do."""
    plain = case_request("asks_for_nvcc", "relu_scale")
    usual = {**plain, "kernel": plain["kernel"].replace("#ifdef", "#include <torch/extension.h>\n#ifdef")}
    return compare_builds(runner, {"asks_for_nvcc": plain, "asks_for_nvcc, extension.h": usual})


def compare_builds(runner, named_requests):
    """Side by side, so the machine needs four idle cores for each kernel."""
    requests = [{**each, "batch": True, "seed": 1} for each in named_requests.values()]
    both = requests + [{**each, "stock_build": True} for each in requests]
    results = dict(runner.each_result(both, len(both)))
    again = dict(runner.each_result(requests, len(requests)))
    print("| Kernel | Stock, s | First build, s | Method | Faster by | Repeat, s | Same bits | Set-up, s |")
    for index, kernel in enumerate(named_requests):
        first, stock = results[index], results[index + len(requests)]
        has_same_bits = first["conditions"]["output_checksum"] == stock["conditions"]["output_checksum"]
        print(f"| `{kernel}` | {stock['build_s']:.1f} | {first['build_s']:.1f} | {first['build_method']} | "
              f"{stock['build_s'] / first['build_s']:.1f}× | {again[index]['build_s']:g} | {has_same_bits} | "
              f"{first['setup_s']:.0f} |", flush=True)
        yield has_same_bits and stock["build_s"] >= 3 * first["build_s"] and again[index]["build_method"] == "cached"


def main():
    parts = {each.__name__: each for each in (edits, failed_builds, builds, light_builds, repeats, same_code)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; by default, all")
    names = parser.parse_args().parts or parts
    with tempfile.TemporaryDirectory() as cache, Runner(XDG_CACHE_HOME=cache) as runner:
        print(gpu_or_exit(runner))
        met = [each for name in names for each in parts[name](runner)]
    print(f"{sum(met)} of {len(met)} targets met")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
