//go:build !amd64

package tune

var gather, scatter = gatherPortably, scatterPortably
