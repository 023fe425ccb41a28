package lanes

// Sum sets sum to a plus b plus the counted rows, which must be in the table. Every arm64 processor has NEON.
//
//go:noescape
func Sum(sum, a, b *Row, table []Row, counts []Count)
