alerts-failing = لا تصل الإشعارات إلى { $name }.
alerts-heartbeat-failing = لا تصل النبضة الدورية إلى وجهتها.
alerts-fault-refused = رفضت الوجهة الطلب.
alerts-fault-unreachable = يتعذر الوصول إلى الوجهة.
alerts-fault-timeout = لم تستجب الوجهة في الوقت المحدد.
alerts-fault-command = فشل الأمر الخاص بالوجهة.
alerts-fault-secret = يتعذر استخدام عنوان الوجهة أو رمزها المميز.
