# Go!
go-e5a6937e = 开始！
