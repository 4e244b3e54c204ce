alert-resolved = تم الحل: { $title }
alert-resolved-several =
    { $count ->
        [zero] لم تُحل أي مشكلة
        [one] حُلّت مشكلة واحدة
        [two] حُلّت مشكلتان
        [few] حُلّت { $n } مشكلات
        [many] حُلّت { $n } مشكلة
       *[other] حُلّت { $n } مشكلة
    }
alert-more = وهناك المزيد ({ $n }) في لوحة التحكم.
alert-effects-left = بعض ما أوقفته هذه المشكلة لم يعمل بنجاح منذ ذلك الحين.
alert-flapping = تتكرر هذه المشكلة. لن يصلك إشعار آخر عنها حتى تغيب مدة كافية ({ $duration }).
alert-unwatched = لا يستطيع runvitals مراقبة { $name } حتى يُصلَح ذلك.
alert-start-host = شغّل NanoClaw. حتى ذلك الحين لن يُرد على أي رسالة.
alert-test-title = رسالة اختبار من runvitals
alert-test-text = ستصل الإشعارات إلى هنا.
alerts-sent = { $name }: تم الإرسال
alerts-not-sent = { $name }: لم يتم الإرسال. { $reason }
alerts-none = لا إشعارات في ملف الإعدادات. أضف واحدًا، مثل { $example }
alerts-error-field = الوجهة من النوع { $type } لا تقبل `{ $name }`
alerts-error-url = يجب أن تكون القيمة عنوانًا يبدأ بـ ‎https://‎ أو ‎http://‎
alerts-error-token = يجب أن تكون القيمة بأحرف ASCII، بلا مسافات
