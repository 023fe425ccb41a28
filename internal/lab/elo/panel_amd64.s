#include "textflag.h"

// The sixteen lanes are held in Y0 to Y3.
#define EACH(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3)

#define LOAD(offset, sum) VMOVUPD offset(DI), sum
#define SUBTRACT(offset, sum) VFNMADD231PD offset(SI), Y4, sum
#define STORE(offset, sum) VMOVUPD sum, offset(DI)

// func subtractRowsAVX2(from *[lanes]float64, rows panel, factors []float64)
TEXT ·subtractRowsAVX2(SB), NOSPLIT, $0-56
	MOVQ  from+0(FP), DI
	MOVQ  rows_base+8(FP), SI
	MOVQ  factors_base+32(FP), BX
	MOVQ  factors_len+40(FP), CX
	TESTQ CX, CX
	JZ    done
	EACH(LOAD)

row:
	PREFETCHT0   1024(BX)
	VBROADCASTSD (BX), Y4
	EACH(SUBTRACT)
	ADDQ         $128, SI
	ADDQ         $8, BX
	DECQ         CX
	JNZ          row
	EACH(STORE)
	VZEROUPPER

done:
	RET
