// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: bool, rank 2, b: bool, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b239e631bc0ce0c458432489(
    int n1,
    int n4,
    int n6,
    __global const uchar* restrict a2,
    int n8,
    __global const uchar* restrict a1,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    int v10 = (int)(a2[v9]) != 0;
    int v11 = (int)(long)v10;
    int v12 = (int)(a1[v7]) != 0;
    int v13 = (int)(long)v12;
    int v14 = v11 - v13;
    int v15 = v14 != 0;
    int v16 = (int)(long)v15;
    uchar v17 = (uchar)v16;
    a0[v9] = v17;
}
