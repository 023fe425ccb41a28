//go:build !amd64 && !arm64

package lanes

// Sum sets sum to a plus b plus the counted rows, which must be in the table.
func Sum(sum, a, b *Row, table []Row, counts []Count) { sumPortably(sum, a, b, table, counts) }
