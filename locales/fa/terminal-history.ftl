terminal-history-none = چیزی در { $path } ثبت نشده است. تاریخچه زمانی ثبت می‌شود که runvitals serve در حال اجرا باشد.
terminal-history-unreadable = خواندن تاریخچه در { $path } ممکن نیست
terminal-history-unwritten = تاریخچه نوشته نشد و دوباره تلاش می‌شود: { $error }
terminal-history-too-short = باید دست‌کم یک روز باشد، مانند ‎90d‎
terminal-history-too-small = باید دست‌کم ‎1mb‎ باشد، مانند ‎100mb‎
