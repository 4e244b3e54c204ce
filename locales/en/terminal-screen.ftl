### For the first screen, which the server draws. Word each as a browser's Intl does: NumberFormat's long units, and RelativeTimeFormat.

age-none = now
length-second =
    { $count ->
        [one] { $n } second
       *[other] { $n } seconds
    }
length-minute =
    { $count ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
length-hour =
    { $count ->
        [one] { $n } hour
       *[other] { $n } hours
    }
length-day =
    { $count ->
        [one] { $n } day
       *[other] { $n } days
    }
age-second =
    { $count ->
        [one] { $n } second ago
       *[other] { $n } seconds ago
    }
age-minute =
    { $count ->
        [one] { $n } minute ago
       *[other] { $n } minutes ago
    }
age-hour =
    { $count ->
        [one] { $n } hour ago
       *[other] { $n } hours ago
    }
age-day =
    { $count ->
        [one] { $n } day ago
       *[other] { $n } days ago
    }
