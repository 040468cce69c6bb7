// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6f6e57d95952f752518aca8f(
    int n1,
    int n4,
    int n6,
    int n9,
    int n11,
    __global const float* restrict a1,
    int n13,
    int n19,
    int n20,
    int n22,
    int n26,
    int n27,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    int v10 = (int)((uint)v7 / (uint)n9);
    int v12 = (int)((uint)v7 % (uint)n11);
    int v14 = v5 * n13 + v7;
    float v15 = a1[v14];
    int v16 = v15 == v15;
    int v17 = v15 != v15;
    for (int i18 = 0; i18 < n19; i18 += 1) {
        int v21 = v10 * n20 + i18;
        int v23 = v21 < n22;
        int v24 = i18 - v12;
        int v25 = v24 < 0;
        int v28 = min(v21, n27);
        int v29 = v5 * n26 + v28;
        float v30 = a1[v29];
        int v31 = v15 < v30;
        int v32 = v30 != v30;
        int v33 = v32 & v16;
        int v34 = v31 | v33;
        int v35 = !v34;
        int v36 = v30 < v15;
        int v37 = v30 == v30;
        int v38 = v17 & v37;
        int v39 = v36 | v38;
        int v40 = v25 ? v35 : v39;
        int v41 = v23 & v40;
        int v42 = v41 ? 1 : 0;
        acc8 = acc8 + (long)v42;
    }
    a0[v14] = acc8;
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_30d120222ae0f3defb108696(
    int n1,
    int n4,
    int n6,
    int n9,
    int n11,
    int n14,
    int n15,
    int n17,
    __global const long* restrict a1,
    int n19,
    int n20,
    __global long* restrict a0,
    int n26
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    int v10 = (int)((uint)v7 / (uint)n9);
    int v12 = (int)((uint)v7 % (uint)n11);
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = v10 * n15 + i13;
        int v18 = v16 < n17;
        int v21 = v5 * n19 + v10 * n20 + i13;
        long v22 = v18 ? a1[v21] : (long)0;
        long v23 = v18 ? v22 : (-1L);
        int v24 = v23 == (long)v12;
        int v25 = v24 ? v16 : 0;
        acc8 = acc8 + (long)v25;
    }
    int v27 = v5 * n26 + v7;
    a0[v27] = acc8;
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_2e29dcea564a29aee845ff05(
    int n1,
    int n5,
    int n7,
    __global const float* restrict a1,
    int n13,
    int n14,
    int n16,
    int n20,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    int v6 = (int)((uint)i3 / (uint)n5);
    int v8 = (int)((uint)i3 % (uint)n7);
    float v9 = a1[i3];
    int v10 = v9 != v9;
    int v11 = v9 == v9;
    for (int i12 = 0; i12 < n13; i12 += 1) {
        int v15 = v6 * n14 + i12;
        int v17 = v15 < n16;
        int v18 = i12 - v8;
        int v19 = v18 < 0;
        int v21 = min(v15, n20);
        float v22 = a1[v21];
        int v23 = v22 < v9;
        int v24 = v22 == v22;
        int v25 = v10 & v24;
        int v26 = v23 | v25;
        int v27 = !v26;
        int v28 = v9 < v22;
        int v29 = v22 != v22;
        int v30 = v29 & v11;
        int v31 = v28 | v30;
        int v32 = v19 ? v27 : v31;
        int v33 = v17 & v32;
        int v34 = v33 ? 1 : 0;
        acc4 = acc4 + (long)v34;
    }
    a0[i3] = acc4;
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_8e20957ab5ee20c1e8cef508(
    int n1,
    int n5,
    int n7,
    int n10,
    int n11,
    int n13,
    __global const long* restrict a1,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    int v6 = (int)((uint)i3 / (uint)n5);
    int v8 = (int)((uint)i3 % (uint)n7);
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v6 * n11 + i9;
        int v14 = v12 < n13;
        long v15 = v14 ? a1[v12] : (long)0;
        long v16 = v14 ? v15 : (-1L);
        int v17 = v16 == (long)v8;
        int v18 = v17 ? v12 : 0;
        acc4 = acc4 + (long)v18;
    }
    a0[i3] = acc4;
}
