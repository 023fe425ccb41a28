//go:build amd64 || arm64

package prefetch

import "unsafe"

//go:noescape
func one(address unsafe.Pointer)

//go:noescape
func each(addresses unsafe.Pointer)

//go:noescape
func span(address unsafe.Pointer, bytes uintptr)
