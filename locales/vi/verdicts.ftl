### Vietnamese. Model-translated, and not reviewed by a native speaker.
### Stale = Chạy ảo, Blocked = Bế tắc, Waiting = Chờ phản hồi, Failed = Thất bại,
### session = phiên, run = lượt chạy, gateway = gateway, grace = thời gian ân hạn, archive = bản lưu trữ (verb: lưu trữ).

facet-stale = Chạy ảo
facet-blocked = Bế tắc
facet-unknown = Không rõ
facet-running = Đang chạy
facet-queued = Trong hàng đợi
facet-failed = Thất bại
facet-timeout = Hết thời gian
facet-killed = Bị dừng
facet-done = Hoàn tất
facet-idle = Rảnh
facet-waiting = Chờ phản hồi
facet-unverified = Chưa xác minh
facet-silent = Im lặng
facet-recovering = Đang phục hồi
facet-live = Còn lượt chạy
facet-clock-skew = Lệch đồng hồ
confidence-probable = có lẽ

reason-live-run = Gateway báo có lượt chạy đang hoạt động.
reason-live-events = Lượt chạy của phiên đang gửi sự kiện.
reason-live-request = Lượt chạy của phiên đã gửi một yêu cầu và yêu cầu đó vẫn đang chờ.
reason-unfinished-run = Gateway không liệt kê lượt chạy nào đang hoạt động, nhưng có một lượt đã bắt đầu sau khi gateway khởi động và nhật ký kiểm tra chưa ghi nhận lượt đó kết thúc.
reason-live-subagent = Một agent con đang làm việc cho phiên này.
reason-external-runtime = Phiên ACP có thể chạy trong tiến trình khác nên không bao giờ bị coi là “Chạy ảo”.
reason-within-grace = Hiện không có lượt chạy nào hoạt động, nhưng vẫn trong thời gian ân hạn { $limit }.
reason-stale-proven = Được ghi là đang chạy, nhưng gateway xác nhận không có gì chạy. Hoạt động lần cuối: { $ago }.
reason-stale-unproven = Được ghi là đang chạy, nhưng không thấy lượt chạy nào hoạt động. Hoạt động lần cuối: { $ago }.
reason-stale-watched = Được ghi là đang chạy, nhưng đã hơn { $limit } không có lượt chạy nào hoạt động.
reason-stale-undated = Được ghi là đang chạy, nhưng không thấy lượt chạy nào hoạt động.
reason-blocked-by-event = Lượt chạy gần nhất kết thúc mà không có kết quả dùng được.
reason-blocked-by-audit = Nhật ký kiểm tra cho thấy lượt chạy gần nhất kết thúc mà không có kết quả dùng được.
reason-blocked-by-error-text = Đây là lỗi OpenClaw đưa ra khi lượt chạy kết thúc mà không có kết quả dùng được.
reason-stored-stale = Chính nguồn báo phiên này chạy ảo.
reason-stored-blocked = Nguồn báo lượt chạy gần nhất kết thúc mà không có kết quả dùng được.
reason-stored-unknown = Nguồn báo “{ $word }”, trạng thái mà phiên bản runvitals này không nhận ra.
reason-stored-queued = Lượt chạy của phiên đang xếp hàng.
reason-stored-failed = Lượt chạy gần nhất thất bại.
reason-stored-interrupted = Lượt chạy gần nhất bị gián đoạn.
reason-stored-timeout = Lượt chạy gần nhất đã chạm giới hạn thời gian.
reason-stored-killed = Lượt chạy gần nhất bị dừng trước khi hoàn tất.
reason-stored-done = Lượt chạy gần nhất đã hoàn tất.
reason-stored-idle = Chưa ghi nhận lượt chạy nào.

doubt-idleness-unproven = Nguồn này không thể chứng minh một phiên đang rảnh.
doubt-no-time = Dòng của phiên không ghi thời gian.
doubt-end-recorded = Lượt chạy đã ghi nhận kết thúc, nên có thể đang tạm dừng để chờ agent con.

waiting-for-approval = Có lệnh đang chờ phê duyệt.
waiting-for-question = Có câu hỏi đang chờ trả lời.
waiting-for-goal = Mục tiêu của phiên cần có người can thiệp mới tiếp tục được.
waiting-for-attention = Agent đã yêu cầu bạn chú ý.
waiting-for-observer = Bộ giám sát của gateway thấy phiên đang chờ người phản hồi.
waiting-for-stuck = Bộ giám sát của gateway thấy phiên bị kẹt.
flag-unverified-external = Đã hơn { $limit } không có hoạt động nào.
flag-unverified-run = Lượt chạy đó đã bắt đầu hơn { $limit } trước.
flag-unverified-subagent = Tuy vậy, mọi agent con trong danh sách của phiên đều đã kết thúc.
flag-silent = Đã hơn { $limit } lượt chạy không gửi sự kiện nào.
flag-recovering = Đang trong hàng đợi phục hồi sau khi khởi động lại.
flag-live = Dù vậy, vẫn có lượt chạy đang hoạt động.
flag-clock-skew = Mốc thời gian của phiên nằm ở tương lai, tức là có đồng hồ chạy sai.

advice-stale = Điều này chưa hẳn là có sự cố hay mất công việc. Gửi tin nhắn sẽ gỡ trạng thái này; đặt lại cũng vậy, nhưng cuộc trò chuyện sẽ bắt đầu từ đầu. Ngắt lượt chạy không có tác dụng.
advice-waiting = Hãy đáp ứng yêu cầu của phiên, tại đây hoặc trong OpenClaw.
advice-unverified = Kiểm tra xem tiến trình kia hoặc agent con có còn làm việc không.
advice-hidden-run = Hãy đọc các tin nhắn mới nhất để xem lượt chạy có còn làm việc không. Nếu bị kẹt, hãy khởi động lại gateway: “Ngắt lượt chạy” không có tác dụng với lượt chạy này.
advice-silent = Một lần gọi công cụ kéo dài cũng có thể im lặng như vậy. Nếu lượt chạy bị kẹt, hãy ngắt nó.
