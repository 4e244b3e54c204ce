facet-starting = Đang khởi động

reason-wake-grace = Container của phiên vừa khởi động và chưa giải phóng tin nhắn đã nhận xử lý trước đó.
reason-claim-live = Container của phiên đang xử lý một tin nhắn.
reason-claim-stuck = Một tin nhắn được nhận xử lý { $ago }, từ đó không có dấu hiệu hoạt động.
reason-silent-too-long = Đã hơn { $limit } container của phiên không có dấu hiệu hoạt động.
reason-claim-orphaned = Một tin nhắn vẫn được ghi là đã nhận xử lý, nhưng không ghi nhận container nào đang chạy.
reason-due = Có tin nhắn đang chờ được nhận xử lý.
reason-retries-exhausted = Tin nhắn mới nhất thất bại ở mọi lần thử lại.
reason-nothing-due = Chưa có tin nhắn nào đến hạn xử lý.
reason-closed = Phiên đã đóng.
reason-unreadable = Không đọc được các cơ sở dữ liệu của phiên.
nanoclaw-host-stopped = Host NanoClaw không chạy.
nanoclaw-loop = Phiên đang khởi động lại liên tục: container đã dừng { $n } lần ở cùng một tin nhắn.

forecast-stop-in = Nếu không có dấu hiệu hoạt động, host sẽ dừng container sau khoảng { $duration }.
forecast-stop-now = Dự kiến host sẽ dừng container trong vòng một phút.
forecast-wake = Dự kiến host sẽ khởi động một container trong vòng một phút.
forecast-retry-next = Tiếp theo là lần thử lại { $retry } trên { $most }.
forecast-retry-in = Lần thử lại { $retry } trên { $most } dự kiến diễn ra sau khoảng { $duration }.
forecast-give-up = Đã hết số lần thử lại nên tin nhắn sẽ thất bại.

advice-nanoclaw-stale = Thông thường host sẽ tự thử lại tin nhắn. Nếu sau vài phút vẫn không thay đổi, hãy kiểm tra NanoClaw có đang chạy không.
advice-nanoclaw-blocked = Tìm nguyên nhân trong logs/nanoclaw.error.log rồi gửi lại tin nhắn. Tin nhắn sẽ không được tự động thử lại.
advice-nanoclaw-queued = Có tin nhắn đã chờ quá lâu. Hãy kiểm tra NanoClaw có đang chạy và khởi động được container không.
advice-nanoclaw-loop = Xem logs/nanoclaw.error.log để biết vì sao container liên tục dừng.

nanoclaw-container = Container
nanoclaw-container-running = Đang chạy
nanoclaw-container-stopped = Đã dừng
nanoclaw-claim = Nhận xử lý tin nhắn
nanoclaw-heartbeat = Heartbeat gần nhất
nanoclaw-heartbeat-none = Không có
nanoclaw-tool = Công cụ hiện tại
nanoclaw-retries = Số lần thử lại
nanoclaw-retries-used = { $retry } trên { $most }
nanoclaw-verdict = Đánh giá của host
nanoclaw-verdict-ok = Bình thường
nanoclaw-verdict-claim-stuck = Kẹt ở tin nhắn đã nhận
nanoclaw-verdict-silent-too-long = Im lặng quá lâu

warning-unreadable-sessions = Cơ sở dữ liệu của { $n } phiên đang bận, bị thiếu hoặc bị hỏng.
blind-spot-host = Phiên bản NanoClaw này không ghi lại việc host có đang chạy hay không.

column-source = Nguồn
source-about = { $name }: { $text }
source-secret-fix = Đặt token hoặc mật khẩu của nguồn này trong tệp được truyền cho --config, rồi chạy lại runvitals.
source-certificate-fix = Nếu là chứng chỉ tự ký, hãy đặt tlsFingerprint của nguồn này trong tệp được truyền cho --config. Trên máy của gateway, lệnh này sẽ in giá trị đó:
