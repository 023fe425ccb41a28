#include "textflag.h"

// func Sum(sum, a, b *Row, table []Row, counts []Count)
TEXT ·Sum(SB), NOSPLIT, $0-72
	CMPB ·hasAVX2(SB), $0
	JEQ portably
	MOVQ a+8(FP), AX
	MOVQ b+16(FP), DX
	MOVQ table_base+24(FP), BX
	MOVQ counts_base+48(FP), SI
	MOVQ counts_len+56(FP), CX
	VMOVDQU 0(AX), Y0
	VMOVDQU 32(AX), Y1
	VMOVDQU 64(AX), Y2
	VMOVDQU 96(AX), Y3
	VPADDW 0(DX), Y0, Y0
	VPADDW 32(DX), Y1, Y1
	VPADDW 64(DX), Y2, Y2
	VPADDW 96(DX), Y3, Y3
	TESTQ CX, CX
	JZ done
count:
	MOVWLZX (SI), AX // the half of the row that goes to White
	VPBROADCASTW 2(SI), Y4
	SHLL $6, AX
	VPMULLW 0(BX)(AX*1), Y4, Y5
	VPMULLW 32(BX)(AX*1), Y4, Y6
	XORL $64, AX
	VPMULLW 0(BX)(AX*1), Y4, Y7
	VPMULLW 32(BX)(AX*1), Y4, Y8
	VPADDW Y5, Y0, Y0
	VPADDW Y6, Y1, Y1
	VPADDW Y7, Y2, Y2
	VPADDW Y8, Y3, Y3
	ADDQ $4, SI
	DECQ CX
	JNZ count
done:
	MOVQ sum+0(FP), DI
	VMOVDQU Y0, 0(DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VZEROUPPER
	RET
portably:
	JMP ·sumPortably(SB)
