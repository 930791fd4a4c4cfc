// Rust programs import ProcessPrng from bcryptprimitives.dll, which Windows 10 has and Wine 8.0
// lacks. release/check builds this stand-in for such a Wine. It is no part of a release.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
