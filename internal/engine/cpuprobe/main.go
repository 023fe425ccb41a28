// Cpuprobe prints "v3". Built with GOAMD64=v3, it gets that far only on a CPU
// that has those instructions, which is how the Makefile finds out.
package main

import "fmt"

func main() { fmt.Println("v3") }
