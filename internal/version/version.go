// Package version holds the one version that the command line and the protocol both report.
package version

// Number is Precept's version.
const Number = "0.1.0"
