#include "textflag.h"

// MLA adds Vn times Vm to Vd, in eight lanes of 16 bits. Go's assembler has no name for it.
#define MLA(n, m, d) WORD $(0x4E609400 | (m)<<16 | (n)<<5 | (d))

// func Sum(sum, a, b *Row, table []Row, counts []Count)
TEXT ·Sum(SB), NOSPLIT, $0-72
	MOVD a+8(FP), R0
	MOVD b+16(FP), R1
	MOVD table_base+24(FP), R2
	MOVD counts_base+48(FP), R3
	MOVD counts_len+56(FP), R4
	VLD1.P 64(R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1 (R0), [V4.H8, V5.H8, V6.H8, V7.H8]
	VLD1.P 64(R1), [V16.H8, V17.H8, V18.H8, V19.H8]
	VLD1 (R1), [V20.H8, V21.H8, V22.H8, V23.H8]
	VADD V16.H8, V0.H8, V0.H8
	VADD V17.H8, V1.H8, V1.H8
	VADD V18.H8, V2.H8, V2.H8
	VADD V19.H8, V3.H8, V3.H8
	VADD V20.H8, V4.H8, V4.H8
	VADD V21.H8, V5.H8, V5.H8
	VADD V22.H8, V6.H8, V6.H8
	VADD V23.H8, V7.H8, V7.H8
	CBZ R4, done
count:
	MOVHU.P 2(R3), R0 // the half of the row that goes to White
	VLD1R.P 2(R3), [V24.H8]
	EOR $1, R0, R1
	ADD R0<<6, R2, R0
	ADD R1<<6, R2, R1
	VLD1 (R0), [V16.H8, V17.H8, V18.H8, V19.H8]
	VLD1 (R1), [V20.H8, V21.H8, V22.H8, V23.H8]
	MLA(16, 24, 0)
	MLA(17, 24, 1)
	MLA(18, 24, 2)
	MLA(19, 24, 3)
	MLA(20, 24, 4)
	MLA(21, 24, 5)
	MLA(22, 24, 6)
	MLA(23, 24, 7)
	SUBS $1, R4
	BNE count
done:
	MOVD sum+0(FP), R0
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1 [V4.H8, V5.H8, V6.H8, V7.H8], (R0)
	RET
