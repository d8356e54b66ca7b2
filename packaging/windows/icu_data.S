/* ICU's data, as fetch-sources has cut it, under the name that ICU looks for. */
#include "unicode/uvernum.h"
#define JOIN(start, version, end) start##version##end
#define NAME(version) JOIN(icudt, version, _dat)

        .section .rdata
        .balign 16
        .globl NAME(U_ICU_VERSION_MAJOR_NUM)
NAME(U_ICU_VERSION_MAJOR_NUM):
        .incbin "cut.dat"
