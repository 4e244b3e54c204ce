not-running = runvitals đã dừng. Hãy tải lại trang để thử lại.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Đóng
cancel = Hủy
tabs-label = Chế độ xem
tab-overview = Tổng quan
tab-sessions = Phiên
tab-jobs = Tác vụ
tab-storage = Dung lượng

link-connecting = Đang kết nối
link-loading = Đang tải
link-live = Trực tiếp
link-old = Ngừng cập nhật
link-down = Mất kết nối
link-on-disk = Trên ổ đĩa
link-saved = Tệp đã lưu
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = Cập nhật { $ago }
source-sign-out = Đăng xuất

notice-demo-title = Demo: đây là các phiên giả lập
notice-demo = Để xem phiên của bạn, hãy chạy runvitals trên máy đã cài OpenClaw, hoặc cung cấp địa chỉ gateway của bạn:
notice-saved = Đây là danh sách đã lưu, được tạo { $ago }, phản ánh tình trạng lúc đó.
notice-saved-undated = Tệp này không ghi thời điểm tạo nên được đánh giá như dữ liệu hiện tại. Nếu tệp đã cũ, lượt chạy khi đó vẫn bình thường có thể hiện là “Chạy ảo”.
notice-fallback = Gateway không hoạt động nên các phiên này được đọc từ thư mục trạng thái của nó, { $name }.
notice-frozen = Các đánh giá này dừng ở lần cập nhật cuối, { $ago }.
notice-retry = Sẽ thử lại sau { $duration }.
notice-retrying = Đang thử lại.
opening-code-used = Liên kết dùng một lần để mở trình duyệt đã được sử dụng. Nếu không phải bạn dùng, người khác trên máy này có thể đã có quyền truy cập: hãy chạy lại runvitals với --no-open.
copy = Sao chép
copied = Đã sao chép

outlook-set-aside = { $n } cảnh báo đã được ghi nhận hoặc tạm ẩn
outlook-all-clear = Mọi thứ đều ổn
outlook-nothing-found-then = Tệp này không có gì cần chú ý
outlook-cannot-tell = Không thể biết mọi thứ có ổn không
outlook-loading = Đang đọc các phiên…
coverage-whole = Đã kiểm tra toàn bộ { $n } phiên.
coverage-partial = Đã kiểm tra { $n } phiên. Có thể vẫn còn phiên khác.
coverage-unknown = { $n } phiên có trạng thái mà runvitals không nhận ra.
coverage-empty = Nguồn không có phiên nào.

findings-label = Cảnh báo
findings-show = Hiện cảnh báo
finding-open = Mở phiên
finding-copy = Sao chép lệnh
finding-similar = { $n } phiên gặp vấn đề này
finding-follow = { $n } cảnh báo bắt nguồn từ đây
show-more = Hiện thêm ({ $n })

running-title = Hiện đang chạy
running-tool = Đang dùng { $tool }

jobs-none = Không có tác vụ nào được lên lịch.
jobs-unknown = Không đọc được các tác vụ từ nguồn này.
job-name = Tác vụ
job-last-run = Lượt chạy gần nhất
job-next-run = Lượt chạy tiếp theo
job-outcome-ok = Thành công
job-outcome-error = Thất bại
job-outcome-skipped = Đã bỏ qua
job-outcome-none = Chưa có
job-due-in = Sau { $duration }
job-was-due = Đã đến hạn { $ago }
job-off = Đã tắt
job-unscheduled = Chưa lên lịch

empty-hint = Phiên sẽ hiện ở đây ngay khi có agent chạy.

chart-title = Lượt chạy gần nhất của mỗi phiên, trong { $span }
chart-bar = Từ { $time }. Hoàn tất: { $done }. Không hoàn tất: { $unfinished }. Bế tắc: { $blocked }.
chart-unfinished = Không hoàn tất

settings = Cài đặt
settings-language = Ngôn ngữ
settings-language-auto = Theo trình duyệt
settings-language-failed = Không tải được ngôn ngữ đó nên bảng điều khiển hiển thị bằng tiếng Anh.
settings-theme = Giao diện
settings-theme-auto = Theo hệ thống
settings-theme-light = Sáng
settings-theme-dark = Tối
settings-utc = Hiển thị giờ theo UTC
settings-notify = Thông báo khi có cảnh báo mới
settings-notify-denied = Trình duyệt không cho phép trang này gửi thông báo.
notification-title = { $status }: { $name }

keys-title = Phím tắt
keys-search = Tìm kiếm
keys-move = Dòng sau hoặc dòng trước
keys-ends = Dòng đầu hoặc dòng cuối
keys-open = Mở chi tiết hoặc mở rộng nhóm
keys-check = Chọn dòng
keys-close = Đóng chi tiết hoặc bỏ chọn
keys-help = Hiện danh sách này

connect-title = Kết nối với gateway OpenClaw của bạn
connect-intro = Trang này kết nối thẳng tới gateway và chỉ xin quyền đọc, trừ khi bạn cho phép thao tác.
connect-url = Địa chỉ gateway
connect-secret = Token hoặc mật khẩu
connect-secret-help = Chỉ được gửi tới gateway này và không được lưu lại. Trình duyệt này nhiều nhất chỉ giữ một token thiết bị có quyền chỉ đọc.
connect-grace = Thời gian ân hạn (giây)
connect-grace-help = Thời gian một phiên đang chạy được phép không có lượt chạy nào hoạt động trước khi bị coi là “Chạy ảo”.
connect-actions = Cho phép thao tác
connect-actions-help = Xin quyền quản trị để xem yêu cầu phê duyệt và thao tác trên phiên. Có hiệu lực đến khi bạn tải lại trang.
connect-submit = Kết nối
connect-url-malformed = Đây không phải địa chỉ gateway. Địa chỉ cần có dạng ws://127.0.0.1:18789.
connect-url-has-credentials = Hãy bỏ tên người dùng và mật khẩu khỏi địa chỉ, rồi nhập token hoặc mật khẩu ở bên dưới.
connect-url-exposed = Như vậy token hoặc mật khẩu sẽ được gửi qua internet mà không mã hóa. Hãy dùng wss:// hoặc địa chỉ nội bộ của gateway.
