package lanes

import "golang.org/x/sys/cpu"

//lint:ignore U1000 the assembly reads it
var hasAVX2 = cpu.X86.HasAVX2

// Sum sets sum to a plus b plus the counted rows, which must be in the table.
//
//go:noescape
func Sum(sum, a, b *Row, table []Row, counts []Count)
