terminal-ago = { $duration } trước
terminal-second = { $n } giây
terminal-minute = { $n } phút
terminal-hour = { $n } giờ
terminal-day = { $n } ngày
terminal-probable = { $status } (có lẽ)
terminal-connected = Đã kết nối. Số phiên: { $n }.
column-label = Nhãn

check-none-found = Không phát hiện gì
check-outdated = Danh sách đã cũ hơn thời gian ân hạn, nên từ đó có thể đã có lượt chạy chuyển thành “Chạy ảo”.
terminal-hidden = Bộ lọc của bạn đang ẩn { $n } cảnh báo.
terminal-next = Bước tiếp theo: { $step }
terminal-more = Còn { $n } cảnh báo tương tự, dùng --json để liệt kê.
check-matches = Có { $n } mục khớp với --fail-on
