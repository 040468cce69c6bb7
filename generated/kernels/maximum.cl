// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b5f37a7f3c4d1872a3c50fdc(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    float v11 = a2[v7];
    float v12 = ((v10 > v11) | (v10 != v10)) ? v10 : v11;
    a0[v9] = v12;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_19fc008bf61d5b027b71861d(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    float v11 = a2[v7];
    int v12 = v10 < v11;
    int v13 = !v12;
    float v14 = a3[v9];
    int v15 = v10 == v11;
    float v16 = v15 ? 0.5f : 1.0f;
    float v17 = v14 * v16;
    float v18 = v13 ? v17 : 0.0f;
    a0[v9] = v18;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_63511db029fcb3eefab0f062(
    int n1,
    __global const float* restrict a1,
    int n7,
    __global const float* restrict a2,
    int n8,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a1[i3];
    for (int i6 = 0; i6 < n7; i6 += 1) {
        int v9 = i6 * n8 + i3;
        float v10 = a2[v9];
        int v11 = v5 < v10;
        int v12 = !v11;
        float v13 = a3[v9];
        int v14 = v5 == v10;
        float v15 = v14 ? 0.5f : 1.0f;
        float v16 = v13 * v15;
        float v17 = v12 ? v16 : 0.0f;
        acc4 = acc4 + v17;
    }
    a0[i3] = acc4;
}
