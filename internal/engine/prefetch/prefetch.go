// Package prefetch starts loading memory into the processor's cache while other work goes on.
// It is only a hint: it changes no result, and does nothing on some processors.
package prefetch

import "unsafe"

// One loads the cache line that holds the start of a value.
func One[T any](value *T) { one(unsafe.Pointer(value)) }

// All loads every cache line of a slice that is not empty.
func All[T any](values []T) {
	span(unsafe.Pointer(&values[0]), uintptr(len(values))*unsafe.Sizeof(values[0]))
}

// Each loads six scattered values for the price of one call.
func Each[T any](values *[6]*T) { each(unsafe.Pointer(values)) }
