open-file = Mở tệp
open-title = Xem trước tệp đã lưu
open-intro = Thả tệp vào trang này, chọn tệp hoặc dán nội dung. Tệp được đánh giá ngay trong trình duyệt, không có gì được tải lên.
open-formats = Hỗ trợ kết quả của sessions.list, đầu ra của openclaw sessions --json, kho phiên sessions.json và tệp xuất từ runvitals.
open-pick = Chọn tệp
open-paste-label = Dán JSON
open-paste-submit = Xem trước văn bản
pasted-text = Văn bản đã dán
preview-close = Đóng bản xem trước

file-error-title = Không đọc được { $name }
file-error-dismiss = Bỏ qua
file-empty-fix = Tệp trống. Hãy lưu lại và kiểm tra xem lệnh ghi tệp có thành công không.
file-too-large-fix = Tệp vượt giới hạn { $megabytes } MB. Hãy truyền đường dẫn tệp cho runvitals export, mỗi lần một agent.
file-too-many-rows-fix = Tệp vượt giới hạn 250.000 dòng. Mỗi lần hãy chỉ lưu các phiên của một agent.
file-compressed-fix = Đây là tệp nén. Hãy giải nén rồi mở tệp bên trong.
file-several-listings-fix = Tệp chứa nhiều danh sách. Hãy lưu mỗi danh sách thành một tệp riêng rồi mở chúng cùng lúc.
file-cut-short-fix = Tệp bị thiếu phần cuối. Hãy lưu hoặc sao chép lại đầy đủ.
file-not-json-fix = Đây không phải JSON. Hãy bỏ mọi nội dung đứng trước hoặc sau phần JSON.
file-not-sessions-fix = Đây là JSON, nhưng không phải danh sách phiên, kho phiên hay tệp xuất.
file-refusal-fix = Tệp chứa thông báo từ chối của gateway, không có phiên nào. Hãy khắc phục rồi lưu lại.
file-newer-export-fix = Tệp này được xuất từ bản runvitals mới hơn. Hãy cập nhật để mở.
file-database-fix = Trình duyệt không đọc được cơ sở dữ liệu SQLite kèm nhật ký của nó. Hãy chạy lệnh này trên máy chứa cơ sở dữ liệu rồi mở tệp được tạo ra. Nếu OpenClaw không nằm ở ~/.openclaw, hãy chỉ định thư mục trạng thái của nó hoặc đường dẫn cơ sở dữ liệu.
file-unreadable-fix = Trình duyệt không đọc được. Nếu đây là thư mục, hãy chọn các tệp bên trong.

as-of-label = Tại thời điểm
as-of-grace = Thời gian ân hạn (giây)
as-of-reset = Đặt lại
as-of-hint = Đổi thời điểm hoặc thời gian ân hạn để xem phiên nào sẽ thành “Chạy ảo”.
as-of-moved = Giả định: các đánh giá này ứng với thời điểm và thời gian ân hạn đã chọn ở đây, nếu không có gì khác xảy ra.

export-menu = Xuất
export-snapshot = Bản chụp (JSON)
export-redacted = Bản chụp không kèm tên (JSON)
export-csv = Bảng tính (CSV)

last-snapshot = Trình duyệt này còn giữ bản chụp của { $name }, được tạo { $ago }.
last-snapshot-open = Mở bản chụp gần nhất
last-snapshot-forget = Xóa bản chụp
