//go:build amd64 || arm64

package search

// prefetch starts loading a bucket into the cache while other work goes on.
//
//go:noescape
func prefetch(b *bucket)
