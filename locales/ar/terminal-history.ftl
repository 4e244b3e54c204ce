terminal-history-none = لم يُسجَّل شيء في { $path }. يُدوَّن السجل أثناء عمل runvitals serve.
terminal-history-unreadable = تتعذر قراءة السجل في { $path }
terminal-history-unwritten = تعذّرت كتابة السجل، وستُعاد المحاولة: { $error }
terminal-history-too-short = يجب ألا تقل القيمة عن يوم، مثل ‎90d‎
terminal-history-too-small = يجب ألا تقل القيمة عن ‎1mb‎، مثل ‎100mb‎
