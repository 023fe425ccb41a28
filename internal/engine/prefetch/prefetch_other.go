//go:build !amd64 && !arm64

package prefetch

import "unsafe"

func one(unsafe.Pointer)           {}
func each(unsafe.Pointer)          {}
func span(unsafe.Pointer, uintptr) {}
