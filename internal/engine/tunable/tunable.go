// Package tunable lists the search's margins, so that a build with the spsa tag
// can offer them as UCI options to a tuner such as OpenBench.
package tunable

// Parameter is one margin, with the range in which it makes sense.
type Parameter struct {
	Name     string
	Value    *int
	Min, Max int
}

// All holds every parameter in the order declared.
var All []Parameter

// Int declares a parameter and returns its place.
func Int(name string, value, least, most int) *int {
	All = append(All, Parameter{name, &value, least, most})
	return &value
}
