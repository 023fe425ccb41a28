#include "textflag.h"

// func one(address unsafe.Pointer)
TEXT ·one(SB), NOSPLIT, $0-8
	MOVQ address+0(FP), AX
	PREFETCHT0 (AX)
	RET

// func each(addresses unsafe.Pointer)
TEXT ·each(SB), NOSPLIT, $0-8
	MOVQ addresses+0(FP), AX
	MOVQ 0(AX), BX
	PREFETCHT0 (BX)
	MOVQ 8(AX), BX
	PREFETCHT0 (BX)
	MOVQ 16(AX), BX
	PREFETCHT0 (BX)
	MOVQ 24(AX), BX
	PREFETCHT0 (BX)
	MOVQ 32(AX), BX
	PREFETCHT0 (BX)
	MOVQ 40(AX), BX
	PREFETCHT0 (BX)
	RET

// func span(address unsafe.Pointer, bytes uintptr)
TEXT ·span(SB), NOSPLIT, $0-16
	MOVQ address+0(FP), AX
	MOVQ bytes+8(FP), BX
line:
	PREFETCHT0 (AX)
	ADDQ $64, AX
	SUBQ $64, BX
	JGT line
	RET
