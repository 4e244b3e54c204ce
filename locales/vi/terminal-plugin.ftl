plugin-agent-sees-part = Agent này có thể không thấy hết các phiên. Để kiểm tra tất cả, hãy chạy { $command }.
