#include "textflag.h"

// func one(address unsafe.Pointer)
TEXT ·one(SB), NOSPLIT, $0-8
	MOVD address+0(FP), R0
	PRFM (R0), PLDL1KEEP
	RET

// func each(addresses unsafe.Pointer)
TEXT ·each(SB), NOSPLIT, $0-8
	MOVD addresses+0(FP), R0
	MOVD 0(R0), R1
	PRFM (R1), PLDL1KEEP
	MOVD 8(R0), R1
	PRFM (R1), PLDL1KEEP
	MOVD 16(R0), R1
	PRFM (R1), PLDL1KEEP
	MOVD 24(R0), R1
	PRFM (R1), PLDL1KEEP
	MOVD 32(R0), R1
	PRFM (R1), PLDL1KEEP
	MOVD 40(R0), R1
	PRFM (R1), PLDL1KEEP
	RET

// func span(address unsafe.Pointer, bytes uintptr)
TEXT ·span(SB), NOSPLIT, $0-16
	MOVD address+0(FP), R0
	MOVD bytes+8(FP), R1
line:
	PRFM (R0), PLDL1KEEP
	ADD $64, R0
	SUBS $64, R1
	BGT line
	RET
