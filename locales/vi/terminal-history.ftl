terminal-history-none = Chưa có gì được ghi trong { $path }. Lịch sử được ghi khi runvitals serve đang chạy.
terminal-history-unreadable = không đọc được lịch sử trong { $path }
terminal-history-unwritten = Không ghi được lịch sử, sẽ thử lại sau: { $error }
terminal-history-too-short = phải từ một ngày trở lên, ví dụ 90d
terminal-history-too-small = phải từ 1mb trở lên, ví dụ 100mb
