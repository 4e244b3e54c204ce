unreachable-title = Không kết nối được tới gateway
unreachable-fix =
    { $place ->
        [page] Kiểm tra địa chỉ và đảm bảo gateway đang chạy. Trên trang HTTPS, trình duyệt còn phải được phép truy cập mạng cục bộ của bạn. Trên máy của gateway, hãy chạy:
       *[server] Kiểm tra địa chỉ và đảm bảo gateway đang chạy. Trên máy của gateway, hãy chạy:
    }
untrusted-certificate-title = Chứng chỉ của gateway không được tin cậy
untrusted-certificate-fix = Nếu là chứng chỉ tự ký, hãy chạy runvitals với --tls-fingerprint và mã SHA-256 của chứng chỉ. Trên máy của gateway, lệnh này sẽ in mã đó:
not-a-gateway-title = Địa chỉ đó không phải gateway OpenClaw
not-a-gateway-fix = Có phản hồi, nhưng không phải bước bắt tay của OpenClaw. Kiểm tra cổng và đảm bảo proxy (nếu có) chuyển tiếp WebSocket.
connection-lost-title = Đã mất kết nối tới gateway
connection-lost-fix = Có thể gateway đang khởi động lại. Nếu không thấy hoạt động trở lại, hãy chạy lệnh này trên máy của gateway:
unresponsive-title = Gateway ngừng phản hồi
unresponsive-fix = Có thể gateway bị quá tải, hoặc máy tính này vừa ở chế độ ngủ. Nếu không thấy hoạt động trở lại, hãy chạy lệnh này trên máy của gateway:
starting-title = Gateway vẫn đang khởi động
gateway-busy-title = Gateway tạm thời không nhận kết nối
starting-fix = Bạn chỉ cần chờ.
token-missing-title = Gateway yêu cầu token
token-rejected-title = Gateway đã từ chối token
give-token-fix =
    { $place ->
        [page] Nhập giá trị gateway.auth.token trong tệp openclaw.json của gateway.
       *[server] Token là giá trị gateway.auth.token trong tệp openclaw.json của gateway. Nếu tệp openclaw.json trên máy này có token cho gateway này, hãy sửa ở đó. Nếu không, hãy đặt OPENCLAW_GATEWAY_TOKEN rồi chạy lại runvitals.
    }
password-missing-title = Gateway yêu cầu mật khẩu
password-rejected-title = Gateway đã từ chối mật khẩu
give-password-fix =
    { $place ->
        [page] Nhập giá trị gateway.auth.password trong tệp openclaw.json của gateway.
       *[server] Mật khẩu là giá trị gateway.auth.password trong tệp openclaw.json của gateway. Nếu tệp openclaw.json trên máy này có mật khẩu cho gateway này, hãy sửa ở đó. Nếu không, hãy đặt OPENCLAW_GATEWAY_PASSWORD rồi chạy lại runvitals.
    }
device-token-rejected-title = Gateway không còn chấp nhận token của thiết bị này
device-token-rejected-fix =
    { $place ->
        [page] Token đã bị thu hồi hoặc thay thế. Nhập token hoặc mật khẩu của gateway để đăng nhập lại.
       *[server] Token đã bị thu hồi hoặc thay thế. Đặt OPENCLAW_GATEWAY_TOKEN hoặc OPENCLAW_GATEWAY_PASSWORD, rồi chạy lại runvitals.
    }
scope-mismatch-title = Token của thiết bị này không có quyền mà runvitals yêu cầu
scope-mismatch-fix = Bản thân token vẫn hợp lệ. Hãy kết nối một lần bằng token hoặc mật khẩu của gateway, rồi phê duyệt yêu cầu nếu có ở đây:
secret-not-configured-title = Gateway chưa có token hay mật khẩu riêng
secret-not-configured-fix = Khi chưa có thì không ai đăng nhập được. Trong tệp openclaw.json của gateway, hãy đặt gateway.auth.token hoặc gateway.auth.password cho khớp với gateway.auth.mode, rồi khởi động lại gateway.
unauthorized-title = Gateway không cấp quyền cho kết nối này
unauthorized-fix = Có thể lỗi không phải do token. Nếu đi qua proxy, hãy kiểm tra gateway.trustedProxies và đảm bảo người dùng của proxy được cho phép. Nhật ký của gateway ghi rõ lý do:
verified-user-required-title = Gateway cần biết ai đang kết nối
verified-user-required-fix = Gateway cấp vai trò theo từng người nên token của thiết bị là chưa đủ. Hãy kết nối qua proxy tin cậy của gateway hoặc Tailscale, hoặc dùng token hay mật khẩu của gateway.
identity-header-required-title = Proxy không cho gateway biết ai đang kết nối
identity-header-required-fix = Hãy dùng địa chỉ của proxy thay vì của gateway, và đảm bảo proxy thêm các header danh tính vào yêu cầu WebSocket. Token không thay thế được các header này.
tailscale-rejected-title = Gateway không xác nhận được danh tính Tailscale của bạn
tailscale-rejected-fix = Hãy dùng địa chỉ Tailscale Serve của gateway từ một thiết bị có người đăng nhập, hoặc dùng token hay mật khẩu của gateway. Trên cả hai máy, hãy kiểm tra:
signature-rejected-title = Gateway đã từ chối chữ ký của thiết bị này
signature-rejected-fix = Lỗi không phải do token. Nếu vẫn như vậy, hãy đảm bảo đồng hồ của gateway chạy ổn định và không có proxy nào sửa đổi thông điệp WebSocket, rồi cập nhật runvitals. Nhật ký của gateway có thêm chi tiết:
proxy-refused-title = Kết nối bị từ chối trước bước bắt tay của gateway
proxy-refused-fix = Có lẽ proxy đứng trước gateway yêu cầu đăng nhập. Trong tệp openclaw.json trên máy này, hãy đặt gateway.remote.url là địa chỉ này và gateway.remote.edgeAuth là các header của proxy.
rate-limited-title = Gateway đang từ chối đăng nhập do sai quá nhiều lần
rate-limited-fix = Kiểm tra token hoặc mật khẩu, rồi chờ vài phút cho hết thời gian khóa.
pairing-required-title = Thiết bị này cần được ghép nối
pairing-required-fix = Hãy phê duyệt thiết bị trên máy của gateway. Sau đó runvitals sẽ tự kết nối.
origin-refused-title = Gateway không cho phép origin của trang này
origin-refused-fix = Thêm { $origin } vào gateway.controlUi.allowedOrigins trong tệp openclaw.json của gateway, giữ nguyên các origin sẵn có, rồi khởi động lại gateway:
missing-scope-title = Thiết bị này không có quyền đọc phiên
missing-scope-fix = Gateway đã cho thiết bị vào mà không cấp phạm vi operator.read. Tìm thiết bị tên runvitals, gỡ bỏ, rồi kết nối lại để ghép nối từ đầu:
protocol-mismatch-title = Gateway dùng phiên bản giao thức khác
protocol-mismatch-fix = Gateway cần giao thức { $theirs }, còn runvitals dùng { $ours }. Hãy cập nhật bên cũ hơn.
protocol-unknown-fix = Gateway không chấp nhận giao thức { $ours } mà runvitals dùng. Hãy cập nhật bên cũ hơn.
refused-title = Gateway đã từ chối kết nối
list-failed-title = Gateway không liệt kê được các phiên
see-gateway-log-fix = Nhật ký của gateway thường ghi rõ lý do. Trên máy của gateway, hãy chạy:
unreadable-title = Không đọc được nguồn
unreadable-fix =
    { $place ->
        [page] Trang nhúng bảng điều khiển này phải cung cấp kết quả của sessions.list.
       *[server] Có thể nguồn đang được ghi dở. Nguồn sẽ được đọc lại mỗi khi thay đổi.
    }
server-gone-title = Không kết nối được tới runvitals
server-gone-fix = Chương trình phục vụ trang này đã dừng, hoặc mạng bị gián đoạn. Trang sẽ tự kết nối lại khi runvitals chạy:
link-expired-title = Trình duyệt này chưa đăng nhập
link-expired-fix = Cần liên kết mà runvitals in ra ở lần khởi động gần nhất, hoặc liên kết từ “runvitals access add”. Nếu trước đây bạn đã đăng nhập, quyền truy cập đó đã hết hiệu lực.
