access-viewer = Vous avez un accès d’observateur : vous ne pouvez ni lire les messages ni modifier quoi que ce soit.
