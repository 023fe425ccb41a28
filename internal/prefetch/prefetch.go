// Package prefetch starts loading memory into the processor's cache while other work goes on.
// It is only a hint: it changes no result, and does nothing on some processors.
package prefetch

import "unsafe"

// One loads the cache line that holds the start of a value.
func One[T any](value *T) { one(unsafe.Pointer(value)) }

// Each loads five scattered values for the price of one call.
func Each[T any](values *[5]*T) { each(unsafe.Pointer(values)) }
