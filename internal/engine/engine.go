// Package engine names the release. The packages below it are what eval and search stand on.
package engine

// Version is the one version that the command line and the protocol both report.
const Version = "0.3.0"
