# Writes the file PTX as a C++ string to OUTPUT.
file(READ ${PTX} text)
# A driver refuses a newer version of PTX than its own, although these kernels use nothing new.
string(REGEX REPLACE "\n\\.version [0-9.]+" "\n.version 6.4" text "${text}")
file(WRITE ${OUTPUT} "namespace ks {\nextern const char* const kCorePtx = R\"ptx(${text})ptx\";\n}\n")
