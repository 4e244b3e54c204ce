filters-label = Lọc theo trạng thái
search-label = Tìm phiên
search-placeholder = Tìm khóa, nhãn, agent, mô hình
filters-more = Lọc
filters-clear = Xóa bộ lọc
filters-hide-attention = Bộ lọc đang ẩn { $n } phiên cần chú ý.
filters-matches = Có { $n } phiên khớp.
filter-only = Chỉ { $value }
filter-exclude = Loại trừ { $value }
filter-excluded = Trừ { $value }
filter-remove = Bỏ bộ lọc này
dimension-source = Nguồn
dimension-agent = Agent
dimension-kind = Loại
dimension-runtime = Môi trường chạy

table-label = Phiên
column-status = Trạng thái
column-session = Phiên
column-reason = Lý do
column-model = Agent và mô hình
column-activity = Hoạt động cuối
table-no-match = Không có phiên nào khớp với bộ lọc.
table-select-all = Chọn mọi phiên khớp
table-select = Chọn { $name }
table-group = { $n } phiên tương tự
selection-count = Đã chọn { $n }
selection-clear = Bỏ chọn

session-muted = Tắt cảnh báo
session-muted-help = Cấu hình đã tắt cảnh báo cho phiên này nên các cảnh báo của phiên không được tính.

mark-acknowledge = Ghi nhận
mark-snooze = Tạm ẩn trong { $duration }
mark-undo = Cảnh báo lại
mark-acknowledged = Đã ghi nhận
mark-snoozed = Tạm ẩn đến { $time }
mark-help = Có hiệu lực trong trình duyệt này, cho đến lượt chạy tiếp theo của phiên.

detail-label = Chi tiết phiên
detail-gone = Phiên này không có trong danh sách. Có thể phiên đã bị xóa hoặc được lưu trữ.
detail-next = Việc cần làm
detail-nothing-to-do = Không cần làm gì.
detail-read-only =
    { $place ->
        [page] Bảng điều khiển này ở chế độ chỉ đọc. Để thao tác tại đây, hãy đăng xuất rồi kết nối lại với tùy chọn “Cho phép thao tác”.
       *[server] Bảng điều khiển này ở chế độ chỉ đọc. Để thao tác tại đây, hãy chạy runvitals với --allow-actions.
    }
detail-stock-link = Mở trong OpenClaw
detail-evidence = Bằng chứng
presence-present = Có
presence-absent = Không có
presence-unknown = Không rõ
clue-live-run = Lượt chạy đang hoạt động
clue-activity = Hoạt động mà runvitals thấy được
clue-subagent = Agent con đang hoạt động
clue-external = Môi trường chạy bên ngoài (ACP)
clue-end = Bản ghi lượt chạy đã kết thúc
clue-aborted = Bản ghi lượt chạy bị ngắt
clue-blocked = Bản ghi lượt chạy bế tắc
clue-approval = Yêu cầu đang chờ phê duyệt
clue-question = Câu hỏi đang chờ trả lời
detail-facts = Chi tiết
fact-shown = Trạng thái hiển thị
fact-stored = Trạng thái đã lưu
fact-none = Không có
fact-rule = Quy tắc
fact-started = Bắt đầu lượt chạy
fact-ended = Kết thúc lượt chạy
fact-model = Mô hình
fact-session-id = ID phiên
fact-error = Lỗi gần nhất
detail-limits = Ngưỡng
limit-grace = Không có lượt chạy hoạt động, đến khi thành “Chạy ảo”
limit-silence = Không có sự kiện, đến khi thành “Im lặng”
limit-external = Chạy bên ngoài và không có hoạt động, đến khi thành “Chưa xác minh”
detail-transitions = Thay đổi đã thấy
detail-no-transitions = Chưa có thay đổi nào từ khi mở trang này.
detail-became = chuyển thành
detail-parent = Phiên cha
detail-children = Phiên con
detail-messages = Tin nhắn gần đây
detail-no-messages = Phiên không có tin nhắn nào.
role-user = Người dùng
role-assistant = Trợ lý
role-tool = Công cụ
role-other = Hệ thống
