"""Starts one of a job's processes: python harness start|judge|kernel|observer|switchboard JOB_FOLDER [ARGUMENT]"""

import os
import sys
import traceback

if __name__ == "__main__":
    # As a package, so that none of its modules shadows one that a kernel imports.
    sys.path[0] = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    status = 0
    try:
        if sys.argv[1] == "kernel":
            from harness.kernel_process import process

            process.main(sys.argv[2], int(sys.argv[3]))
        elif sys.argv[1] == "observer":
            from harness.timing import observer

            observer.serve(sys.argv[3])
        elif sys.argv[1] == "switchboard":
            from harness.confinement import switchboard

            switchboard.serve(sys.argv[2])
        else:
            from harness.judge import launch

            launch.main(launch.start if sys.argv[1] == "start" else launch.judge, sys.argv[2])
    except Exception:
        traceback.print_exc()
        status = 1
    # A kernel's threads and exit handlers must not hold up the end.
    os._exit(status)
