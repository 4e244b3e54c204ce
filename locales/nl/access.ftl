access-viewer = Je mag alleen meekijken, dus je kunt geen berichten lezen en niets wijzigen.
