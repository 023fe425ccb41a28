package term

var WinCurve = Curve{Middle: [2]float64{130, 80}, End: [2]float64{150, 60}}
