access-viewer = Bạn chỉ có quyền xem nên không thể đọc tin nhắn hay thay đổi gì.
