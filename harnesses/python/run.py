"""run.py PROGRAM [METHOD]: runs what build.py made, or calls its Solution's method."""
import marshal
import os
import sys


def show_error(kind, error, frames):
    while frames is not None and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


def load(program, name):
    with open(program, "rb") as file:
        imports, code = marshal.load(file)
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = code.co_filename
    sys.argv = [code.co_filename]
    sys.path[0] = os.path.dirname(code.co_filename)
    exec(imports, vars(module))
    exec(code, vars(module))
    return module


def call(program, method):
    # The input is left to be read again, for the solution may have a driver of its own.
    matrix = eval(os.read(0, os.fstat(0).st_size))
    os.lseek(0, 0, os.SEEK_SET)
    answer = getattr(load(program, "solution").Solution(), method)(matrix)
    with open(os.environ["OUTPUT_PATH"], "w", encoding="utf-8") as file:
        print(answer, file=file)


sys.excepthook = show_error
sys.setrecursionlimit(100000)
if len(sys.argv) > 2:
    call(*sys.argv[1:])
else:
    load(sys.argv[1], "__main__")
